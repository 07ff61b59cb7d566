"""Reading the sentences of Wendake's cards. It is loaded only when one is typed or met in a pack."""
