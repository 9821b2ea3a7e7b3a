#include "translations/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace refrain {

void installLanguage(const QLocale& locale)
{
    for (const auto& [name, folder] :
         {std::pair("refrain", QString(":/i18n")), {"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        // By the first choice alone: with English first, a later choice must not win for lack of an English file.
        if (translator->load(QString("%1_%2").arg(name, locale.uiLanguages().value(0).replace('-', '_')), folder))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace refrain
