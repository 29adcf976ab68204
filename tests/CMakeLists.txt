assay_add_library(test_support FOLDERS support PUBLIC assay_core Qt6::Test Qt6::Network)
target_compile_definitions(assay_test_support PRIVATE ASSAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(assay_core_test_main OBJECT support/main/core_main.cpp)
target_link_libraries(assay_core_test_main PUBLIC assay_test_support)
add_library(assay_widget_test_main OBJECT support/main/widget_main.cpp)
target_link_libraries(assay_widget_test_main PUBLIC assay_test_support Qt6::Widgets)

assay_add_tests(core LINK assay_core)
assay_add_tests(claude LINK assay_claude)
assay_add_tests(execution LINK assay_execution assay_launcher Qt6::Gui)
assay_add_tests(data LINK assay_data)
assay_add_tests(store LINK assay_store Qt6::Sql)
assay_add_tests(agent LINK assay_agent Qt6::Gui)
assay_add_tests(widgets WIDGETS FOLDERS ui/widgets LINK assay_widgets)
assay_add_tests(panes WIDGETS FOLDERS ui/panes LINK assay_panes Qt6::Charts)
assay_add_tests(ui WIDGETS LINK assay_ui)

add_subdirectory(bench)
