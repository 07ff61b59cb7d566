"""A sheet as a tree of HTML elements, in JSON. The page's script makes the document match it."""
