#include "core/pipeline/detect/StoredExamples.h"

#include "core/pipeline/motifs/ExampleSearch.h"
#include "core/project/LabelEdits.h"

#include <QJsonArray>

namespace refrain {
namespace {

constexpr auto callExamplesSetting = "call examples";

void storeCallExamples(Project& project, const std::vector<CallExample>& examples)
{
    QJsonArray rows;
    for (const CallExample& example : examples)
        rows << QJsonObject{{"recording", example.recording.id},
                            {"onset_s", example.onsetS},
                            {"label", example.name},
                            {"offset_s", example.offsetS},
                            {"low_hz", example.lowHz ? QJsonValue(*example.lowHz) : QJsonValue()},
                            {"high_hz", example.highHz ? QJsonValue(*example.highHz) : QJsonValue()},
                            {"channel", example.channel ? QJsonValue(*example.channel) : QJsonValue()},
                            {"rejected", example.isRejected}};
    project.setSetting(callExamplesSetting, rows);
}

const ProjectLabel* labelOfExample(const ProjectState& project, const CallExample& example)
{
    for (const LabelSet* set : shownSets(project))
        if (const ProjectLabel* label = sameSoundIn(*project.labels(set->id, example.recording.id), example);
            label && label->name == example.name)
            return label;
    return nullptr;
}

} // namespace

std::vector<CallExample> storedCallExamples(const ProjectState& project)
{
    std::vector<CallExample> examples;
    for (const QJsonValue row : project.settings[callExamplesSetting].toArray()) {
        const Recording* recording = project.recording(row["recording"].toInteger());
        if (!recording)
            continue;
        const auto given = [&](const char* name) {
            return row[name].isDouble() ? std::optional(row[name].toDouble()) : std::nullopt;
        };
        Label label(row["onset_s"].toDouble(), row["offset_s"].toDouble(), row["label"].toString(), given("low_hz"),
                    given("high_hz"));
        if (row["channel"].isDouble())
            label.channel = row["channel"].toInt();
        const CallExample example{label, *recording, row["rejected"].toBool()};
        if (example.isRejected)
            examples.push_back(example);
        else if (const Label* current = labelOfExample(project, example))
            examples.push_back({*current, *recording});
    }
    return examples;
}

void teachWithLabels(Project& project, std::span<const LabelRef> labels)
{
    const ProjectState& state = project.state();
    std::vector<CallExample> examples;
    QSet<QString> names;
    visitLabels(state, labels, [&](const LabelSet&, Id recording, const Labels& some) {
        for (const Label& label : some) {
            examples.push_back({label, *state.recording(recording)});
            names << label.name;
        }
    });
    std::vector<CallExample> earlier = storedCallExamples(state);
    std::erase_if(earlier, [&](const CallExample& old) {
        return !names.contains(old.name) || std::ranges::any_of(examples, [&](const CallExample& example) {
            return example.name == old.name && example.judges(old.recording, old);
        });
    });
    examples.insert(examples.end(), earlier.begin(), earlier.end());
    storeCallExamples(project, examples);
}

void storeVerdicts(Project& project, const std::vector<CallExample>& verdicts)
{
    std::vector<CallExample> examples = storedCallExamples(project.state());
    std::map<QString, std::vector<SearchMatch>> accepted;
    for (const CallExample& verdict : verdicts) {
        examples.push_back(verdict);
        if (!verdict.isRejected)
            accepted[verdict.name].push_back({verdict.recording.id, verdict});
    }
    project.edit([&] {
        for (const auto& [name, sounds] : accepted)
            labelMatches(project, sounds, name);
        storeCallExamples(project, examples);
    });
}

} // namespace refrain
