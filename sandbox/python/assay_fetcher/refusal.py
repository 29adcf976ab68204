"""A failure that the app words in the user's language."""


class RefusalError(Exception):
    def __init__(self, code: str, **values: str) -> None:
        super().__init__(code)
        self.code = code
        self.values = values
