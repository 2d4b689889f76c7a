Birds:
  - owl
  - wren
Fish: [cod, eel]
