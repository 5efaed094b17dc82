file-not-text = That is not a text file. If it is a spreadsheet or a document, save it as CSV or plain text first.
file-empty = That file is empty.

list = { $most } and { $last }
and-more = { $count } more
small = -# { $text }
