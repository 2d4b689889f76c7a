const list = [{ word: 'otter', hint: 'it swims in rivers' },
{ word: 'heron', hint: 'it wades all day', seen: false },
{ word: 'vole', hint: 'it digs near water' }];
