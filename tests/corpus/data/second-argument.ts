export const BIRDS = pack('Birds', ['owl', 'jay']);
