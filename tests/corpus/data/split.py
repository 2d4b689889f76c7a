words = '''apple banana
cherry date'''.split()
print(words[0])
