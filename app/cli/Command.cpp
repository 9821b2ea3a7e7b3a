#include "app/cli/Command.h"

#include "core/audio/AudioFolder.h"
#include "core/text/OutputGuard.h"
#include "core/text/Text.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QScopeGuard>

#include <iostream>
#include <list>

namespace refrain::cli {
namespace {

bool isOutput(const Option& option)
{
    return option.name == "--out" || option.kind == Option::Output || option.kind == Option::Picture;
}

void requireFreeOutput(const Option& output, const Command& command, const Arguments& arguments)
{
    const QFileInfo file(arguments.text(output.name));
    const auto namesFile = [&](const Option& other) {
        return other.name != output.name && other.choices.isEmpty() && (file.isFile() || isOutput(other)) &&
               std::ranges::any_of(arguments.list(other.name), [&](const QString& path) {
                   return file.exists() ? QFileInfo(path) == file
                                        : QFileInfo(path).absoluteFilePath() == file.absoluteFilePath();
               });
    };
    if (const auto other = std::ranges::find_if(command.options, namesFile); other != command.options.end())
        throw UsageError{Tr::tr("%1 and %2 name the same file, %3. Choose another name for the output.")
                             .arg(output.name, other->name, file.filePath())};
    const QString extension = QFileInfo(file.canonicalFilePath()).suffix().toLower();
    if (file.isFile() && (extension == "refrain" || recordingExtensions().contains(extension)))
        throw UsageError{Tr::tr("%1 names a project or a recording, %2. Choose another name for the output.")
                             .arg(output.name, file.filePath())};
}

} // namespace

void runGuarded(const Command& command, const Arguments& arguments)
{
    // A command that has --replace refuses any existing file without it.
    const bool asksFirst = std::ranges::count(command.options, "--replace", &Option::name) > 0;
    std::list<OutputGuard> guards;
    for (const Option& option : command.options) {
        if (!isOutput(option) || !arguments.has(option.name))
            continue;
        requireFreeOutput(option, command, arguments);
        if (!asksFirst)
            guards.emplace_back(arguments.text(option.name), command.name);
    }
    const auto tellKept = qScopeGuard([&] {
        for (OutputGuard& guard : guards)
            std::ranges::for_each(guard.takeNotes(), tell);
    });
    command.run(arguments);
}

void print(const QByteArray& result)
{
    if (!std::cout.write(result.constData(), result.size()).flush())
        fail(Tr::tr("The result cannot be written to standard output."));
}

void print(const QJsonObject& result)
{
    print(QJsonDocument(result).toJson());
}

void tell(const QString& message)
{
    std::cerr << message.toStdString() + '\n';
}

} // namespace refrain::cli
