file-not-text = That is not a text file. Copy its text into a plain text file, and send that.
file-too-large = That file is { $size } kB, and I take up to { $limit } kB.
file-empty = That file is empty.

list = { $most } and { $last }
and-more = { $count } more
small = -# { $text }
nameless = Someone
