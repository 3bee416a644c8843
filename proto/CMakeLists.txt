# A folder's messages are a library.
function(vedette_messages folder)
  cmake_parse_arguments(PARSE_ARGV 1 messages "" "" "USES")
  file(GLOB protos CONFIGURE_DEPENDS ${folder}/*.proto)
  foreach(proto IN LISTS protos)
    get_filename_component(file ${proto} NAME_WE)
    list(APPEND generated
      ${CMAKE_CURRENT_BINARY_DIR}/${folder}/${file}.pb.cc
      ${CMAKE_CURRENT_BINARY_DIR}/${folder}/${file}.pb.h)
  endforeach()
  add_custom_command(
    OUTPUT ${generated}
    COMMAND protobuf::protoc -I${PROJECT_SOURCE_DIR} --cpp_out=${PROJECT_BINARY_DIR} ${protos}
    DEPENDS ${protos}
    COMMENT "Generating the ${folder} messages")
  add_library(proto_${folder} STATIC ${generated})
  # Generated files reuse each other's private names, so they cannot share a unit.
  set_target_properties(proto_${folder} PROPERTIES UNITY_BUILD OFF)
  target_include_directories(proto_${folder} SYSTEM PUBLIC ${PROJECT_BINARY_DIR})
  target_link_libraries(proto_${folder} PUBLIC protobuf::libprotobuf ${messages_USES})
endfunction()

vedette_messages(wire)
vedette_messages(umpire USES proto_wire)
vedette_messages(page)
if(VEDETTE_SERVER)
  vedette_messages(admin)
  vedette_messages(journal USES proto_wire proto_umpire)
endif()
