# One static library per folder. Each may depend only on those above it.
assay_add_library(core PUBLIC tl::expected PRIVATE md4c::md4c OpenSSL::Crypto qt6keychain)
target_compile_definitions(assay_core PRIVATE ASSAY_VERSION="${PROJECT_VERSION}")
include(Translations)
assay_add_translations(assay_core)
assay_add_library(claude PUBLIC assay_core Qt6::Network)
assay_add_library(execution PUBLIC assay_core PRIVATE Qt6::Gui Qt6::Network)
assay_add_library(data PUBLIC assay_execution)
assay_add_library(store PUBLIC assay_data PRIVATE Qt6::Sql)
assay_add_library(agent FOLDERS agent agent/gate agent/tools agent/tracing
    PUBLIC assay_claude assay_store PRIVATE Qt6::Gui)
assay_add_library(report FOLDERS report report/recipe PUBLIC assay_agent Qt6::Gui)
assay_add_library(mcp PUBLIC assay_report PRIVATE Boost::headers OpenSSL::Crypto)
assay_add_library(cli PUBLIC assay_report PRIVATE assay_mcp)

# ui/theme and ui/widgets are building blocks that know nothing of conversations.
assay_add_library(widgets WIDGETS FOLDERS ui/theme ui/widgets
    PUBLIC assay_core Qt6::Widgets QScintilla::QScintilla
    PRIVATE Qt6::Concurrent Qt6::Svg $<$<PLATFORM_ID:Linux>:Qt6::DBus>)
assay_add_library(panes WIDGETS FOLDERS ui/charts ui/data ui/import ui/settings
    PUBLIC assay_widgets assay_claude assay_store PRIVATE Qt6::Charts Qt6::Svg)
assay_add_library(ui WIDGETS
    FOLDERS ui ui/chat ui/files ui/help ui/report ui/security ui/sidebar
    PUBLIC assay_panes assay_report PRIVATE $<$<PLATFORM_ID:Linux>:Qt6::DBus>)

qt_add_resources(assay_ui licence PREFIX / BASE "${PROJECT_SOURCE_DIR}"
    FILES "${PROJECT_SOURCE_DIR}/LICENSE")

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
if(icons)
    qt_add_resources(assay_widgets icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
        FILES ${icons})
endif()

add_executable(assay main.cpp)
target_link_libraries(assay PRIVATE assay_cli assay_ui)
assay_configure_target(assay FALSE)
