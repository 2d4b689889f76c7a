CARDS = [('otter', 'it swims in rivers'), ('heron', 'it wades all day'), ('vole', 'it digs near water')]
