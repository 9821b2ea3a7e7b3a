refrain_library(refrain_text .)
target_link_libraries(refrain_text PUBLIC refrain_base Qt6::Core)
target_precompile_headers(refrain_text PRIVATE
    <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QRegularExpression>
    <functional> <map> <memory> <mutex> <optional> <set> <span>)
refrain_glue_code(refrain_text)
