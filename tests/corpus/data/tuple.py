WORDS: tuple[str, ...] = (
    'apple', 'banana', 'cherry', 'date',
)
