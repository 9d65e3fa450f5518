name: Canteen
languages: [en, th]
mandate:
  order: { up_to: 500 }
  tools:
    loyalty: auto
    till: { up_to: 500 }
