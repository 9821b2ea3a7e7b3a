#include "app/cli/Command.h"
#include "core/text/Text.h"
#include "translations/Language.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <QApplication>
#include <QLoggingCategory>

namespace refrain::cli {
namespace {

constexpr int failed = 1;
constexpr int wrongCall = 2;

void declare(CLI::App& parser, const Option& option, Arguments& arguments)
{
    const std::string name = option.name.toStdString(), help = option.help.toStdString();
    if (option.kind == Option::Flag) {
        parser.add_flag_callback(
            name, [&] { arguments.values[option.name] = {}; }, help);
        return;
    }
    const auto store = [&](const std::string& value) {
        arguments.values[option.name] << QString::fromStdString(value);
    };
    CLI::Option* declared = parser.add_option(name, CLI::callback_t(), help)->required(option.required);
    if (option.kind == Option::List) // `--set a=1 song.wav` must leave the file to the positional argument.
        declared->expected(1, -1)->allow_extra_args(!option.name.startsWith('-'))->take_all();
    if (option.kind == Option::Number)
        declared->check(CLI::TypeValidator<double>().description(""))->type_name("NUMBER");
    if (option.kind == Option::Integer)
        declared->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""))->type_name("INTEGER");
    if (!option.choices.isEmpty()) {
        std::vector<std::string> choices;
        for (const QString& choice : option.choices)
            choices.push_back(choice.toStdString());
        declared->transform(CLI::IsMember(choices, CLI::ignore_case).description(""));
        declared->type_name(option.choices.join('|').toStdString());
    }
    declared->each(store);
}

/// Only the commands that draw pay for starting Qt's widgets.
std::unique_ptr<QCoreApplication> startQt(bool draws, char** argv)
{
    static int argc = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // On starting, Qt looks into XDG_RUNTIME_DIR and warns where there is none, as on a server or in a batch job.
    QLoggingCategory::setFilterRules("default.warning=false");
    std::unique_ptr<QCoreApplication> application =
        draws ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    QLoggingCategory::setFilterRules({});
    installLanguage(QLocale());
    return application;
}

int run(const Command& command, const Arguments& arguments)
{
    try {
        runGuarded(command, arguments);
        return 0;
    } catch (const UsageError& error) {
        tell(error.message);
        return wrongCall;
    } catch (const std::bad_alloc&) {
        tell(Tr::tr("There is not enough memory for this job."));
    } catch (const std::exception& error) {
        tell(error.what());
    }
    return failed;
}

int parseAndRun(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("Refrain");
    QCoreApplication::setApplicationName("Refrain");
    QCoreApplication::setApplicationVersion(REFRAIN_VERSION);
    std::unique_ptr<QCoreApplication> application = startQt(false, argv);
    CLI::App parser(Tr::tr("Refrain shows the structure of animal song.").toStdString(), "refrain-cli");
    parser.set_version_flag("--version", REFRAIN_VERSION);
    parser.require_subcommand(1);
    const std::vector<Command> commands = allCommands();
    Arguments arguments;
    const Command* chosen = nullptr;
    for (const Command& command : commands) {
        const QStringList words = command.name.split(' ');
        CLI::App* parent = words.size() > 1 ? parser.get_subcommand(words.front().toStdString()) : &parser;
        CLI::App* subcommand = parent->add_subcommand(words.back().toStdString(), command.help.toStdString());
        if (command.run)
            subcommand->callback([&] { chosen = &command; });
        else
            subcommand->require_subcommand(1);
        for (const Option& option : command.options)
            declare(*subcommand, option, arguments);
    }
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : wrongCall;
    }
    const auto asksForPicture = [&](const Option& option) {
        return option.kind == Option::Picture && arguments.has(option.name);
    };
    if (chosen->draws || std::ranges::any_of(chosen->options, asksForPicture)) {
        application.reset();
        application = startQt(true, argv);
    }
    return run(*chosen, arguments);
}

} // namespace
} // namespace refrain::cli

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): only a mistake in declaring options throws.
{
    return refrain::cli::parseAndRun(argc, argv);
}
