#include "app/cli/Session.h"

#include "app/cli/ReadingOptions.h"
#include "core/base/Parallel.h"
#include "core/text/Text.h"

#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace refrain::cli {
namespace {

/// The time between lines of progress when messages go to a file, as in a cluster's job.
constexpr std::chrono::minutes betweenLogLines(5);

} // namespace

std::vector<Option> withAnalysisOptions(std::vector<Option> options)
{
    options.insert(
        options.end(),
        {{"--seed", Tr::tr("The same seed gives the same result."), Option::Integer},
         threadsOption(),
         {"--set", Tr::tr("Change a setting, as NAME=VALUE. `refrain-cli settings` lists them."), Option::List},
         {"--no-cache", Tr::tr("Neither read nor write the cache."), Option::Flag}});
    return options;
}

Option threadsOption()
{
    return {"--threads", Tr::tr("How many threads to use. By default, one per core."), Option::Integer};
}

Option presetOption()
{
    QStringList names;
    for (const Preset& preset : parameterTable().presets)
        names << preset.name;
    return {"--preset", Tr::tr("The settings to start from (default: %1).").arg(names.front()), Option::Text, false,
            names};
}

Option audioOption()
{
    return {"AUDIO", Tr::tr("Recordings, or folders of them."), Option::List, true};
}

std::vector<std::pair<QString, QString>> settingChanges(const Arguments& arguments)
{
    std::vector<std::pair<QString, QString>> changes;
    if (arguments.has("--seed"))
        changes.emplace_back("seed", arguments.text("--seed"));
    for (const QString& change : arguments.list("--set")) {
        if (!change.contains('='))
            throw UsageError{Tr::tr("--set takes NAME=VALUE, not “%1”.").arg(change)};
        changes.emplace_back(change.section('=', 0, 0), change.section('=', 1));
    }
    return changes;
}

Session::Session(const Arguments& arguments)
    : arguments_(arguments), cache_(Index(64) << 20, arguments.has("--no-cache") ? QString() : Cache::defaultFolder()),
      context_{cache_, {}, [this](const QString& step) { showProgress(step, 0); }}, nextLogLine_(betweenLogLines)
{
    cache_.onDamage = [this](const QString& message) { report({message}); };
    setThreadLimit(static_cast<int>(arguments.number("--threads", 0)));
    newPhase();
}

Session::~Session()
{
    report({});
}

Parameters Session::parameters(Parameters base) const
{
    if (arguments_.has("--preset"))
        base = Parameters(arguments_.text("--preset"));
    for (const auto& [name, value] : settingChanges(arguments_))
        base.set(name, value);
    base.validate();
    return base;
}

Imported Session::audio(const LabelReadOptions& sidecarOptions)
{
    Imported imported = importRecordings(arguments_.list("AUDIO"), {}, readingOptions(arguments_), sidecarOptions);
    report(imported.skipped + imported.readings + imported.warnings);
    return imported;
}

const Context& Session::newPhase()
{
    fraction_ = 0;
    context_.task = Task([this](double fraction) { showProgress({}, fraction); });
    return context_;
}

void Session::report(const QStringList& messages)
{
    const std::scoped_lock lock(mutex_);
    if (lineLength_ > 0)
        std::cerr << '\r' + std::string(std::exchange(lineLength_, 0), ' ') + '\r';
    for (const QString& message : messages)
        tell(message);
}

void Session::showProgress(const QString& step, double fraction)
{
    static const bool onTerminal = isatty(fileno(stderr)) != 0;
    const std::scoped_lock lock(mutex_);
    step_ = step.isEmpty() ? step_ : step;
    fraction_ = std::max(fraction_, fraction);
    const QString line = QString("%1% %2").arg(qRound(100 * fraction_), 3).arg(step_).leftJustified(lineLength_);
    if (onTerminal) {
        lineLength_ = line.size();
        std::cerr << '\r' + line.toStdString();
    } else if (nextLogLine_.hasExpired()) {
        nextLogLine_.setRemainingTime(betweenLogLines);
        tell(line);
    }
}

} // namespace refrain::cli
