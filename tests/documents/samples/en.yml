# The shop's texts
en:
  dir: ltr
  # On every page
  title: &title Our shop
  heading: *title
  quoted: 'It''s open'
  precision: 2
  date:
    order: [year, month, day]
  items:
    one: "%{count} item"
    other: "%{count} items"
  about: |
    We sell books.
    We also buy them.
  days: [Sunday, Monday] # of the week
