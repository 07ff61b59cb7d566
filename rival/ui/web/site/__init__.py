"""`rival site`: a static folder in which the app runs on the device itself, on Pyodide."""
