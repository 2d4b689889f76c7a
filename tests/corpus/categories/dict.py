words = {'Birds': 'owl wren'.split(), 'Fish': ['cod', 'eel']}
