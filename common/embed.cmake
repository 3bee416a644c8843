# Run as a script. Writes OUTPUT, a list of the name and text of each of FILES, to be included.
foreach(file IN LISTS FILES)
  file(READ ${file} text)
  cmake_path(GET file FILENAME name)
  string(REGEX REPLACE "\\.toml$" "" name ${name})
  string(APPEND entries "EmbeddedFile{\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "${entries}")
