"""The tests in JupyterLab. They are a package so that they can share a server and a tab."""
