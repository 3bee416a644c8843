# Run as a script. Writes OUTPUT, a list of the name and text of each of FILES, to be included. A
# picture's text is its bytes in hexadecimal.
foreach(file IN LISTS FILES)
  if(file MATCHES "\\.png$")
    file(READ ${file} text HEX)
  else()
    file(READ ${file} text)
  endif()
  cmake_path(GET file FILENAME name)
  string(REGEX REPLACE "\\.toml$" "" name ${name})
  # A compiler will not count the characters of a long text in a constant expression.
  string(LENGTH "${text}" length)
  string(APPEND entries "EmbeddedFile{\"${name}\", {R\"embedded(${text})embedded\", ${length}}},\n")
endforeach()
file(WRITE ${OUTPUT} "${entries}")
