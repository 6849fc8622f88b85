# These are compiled in every Linux build, so that the linters see them.
add_library(raymaze_keep_libraries OBJECT KeepLibrariesLoaded.cpp)

add_library(raymaze_handovers OBJECT FutureHandovers.cpp)
target_link_libraries(raymaze_handovers PRIVATE Qt6::Core)

file(STRINGS FutureHandovers.cpp wrapped REGEX "^WRAP")
string(REGEX MATCHALL "_ZN[A-Za-z0-9]+" symbols "${wrapped}")
list(TRANSFORM symbols PREPEND "LINKER:--wrap=")
target_link_options(raymaze_handovers INTERFACE ${symbols})
