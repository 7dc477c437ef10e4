# The model-based test: one driver and one reference, over the world in memory and over real disks.
file(GLOB model CONFIGURE_DEPENDS model/*.c)
list(FILTER model EXCLUDE REGEX "_test\\.c$")
add_library(model STATIC ${model})
target_link_libraries(model PUBLIC plans_support)

add_executable(model_memory_test model/memory_test.c)
target_link_libraries(model_memory_test PRIVATE model engine_support)
# Under a sanitizer, the model in memory plays a third of its trials, to keep CI under 20 minutes.
if(DSH_SANITIZE)
    set(fewer_operations MODEL_OPERATIONS=10000)
endif()
dsh_test(model/memory_test model_memory_test ${fewer_operations})

add_executable(model_check_test model/check_test.c)
target_link_libraries(model_check_test PRIVATE model engine_support)
dsh_test(model/check_test model_check_test)

add_executable(model_disk_test model/disk_test.c)
target_link_libraries(model_disk_test PRIVATE model rig)
dsh_test(model/disk_test model_disk_test)
