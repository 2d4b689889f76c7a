type Word = { text: string };
export const KEYS = ['a', 'b', 'c', 'd', 'e'];
export const WORDS: readonly string[] = Object.freeze(['apple', 'banana', 'cherry', 'date']);
