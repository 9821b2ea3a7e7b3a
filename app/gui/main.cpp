#include "app/gui/Workbench.h"
#include "app/gui/project/FileController.h"
#include "core/text/Text.h"
#include "translations/Language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

int main(int argc, char** argv)
{
    using namespace refrain;
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Refrain");
    QApplication::setOrganizationName("Refrain");
    QApplication::setApplicationDisplayName("Refrain");
    QApplication::setApplicationVersion(REFRAIN_VERSION);

    const QString language = QSettings().value(languageSetting).toString();
    installLanguage(language.isEmpty() ? QLocale() : QLocale(language));

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Refrain shows the structure of animal song."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"demo", Tr::tr("Open and analyse a synthetic song.")});
    parser.addPositionalArgument("files", Tr::tr("Recordings, folders of them, or a project."), "[AUDIO... | PROJECT]");
    if (!parser.parse(QApplication::arguments())) {
        std::fputs(qPrintable(parser.errorText() + '\n'), stderr);
        return 2;
    }
    parser.process(application);

    Workbench workbench;
    workbench.window.show();
    if (parser.isSet("demo"))
        workbench.files->openDemo();
    else
        workbench.files->open(parser.positionalArguments());
    return QApplication::exec();
}
