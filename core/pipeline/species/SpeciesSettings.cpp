#include "core/pipeline/species/SpeciesSettings.h"

#include "core/project/ParameterValue.h"

namespace refrain {
namespace {

// The options of `classifier` and `triplets` are in the order of their enums.
std::vector<Parameter> makeSpeciesTable()
{
    const NetworkSettings network;
    const std::vector<Parameter::Option> sources{{"motifs", Tr::tr("Motifs and their repeats")},
                                                 {"index", Tr::tr("Windows and their nearest")},
                                                 {"overlapping", Tr::tr("Overlapping windows")}};
    const auto shared = [](const char* name) { return findNamed(parameterTable(), name, {}); };
    const auto frequency = [&](const char* name) {
        Parameter parameter = shared(name);
        parameter.defaultValue = "auto";
        return parameter;
    };
    Parameter seed = shared("seed");
    seed.advanced = false;
    // clang-format off
    return {
        {.name = "embedding", .label = Tr::tr("Embedding"),
         .help = Tr::tr("What a window is turned into. The codebook is learned in seconds and measures best. The network is the published method."),
         .kind = Parameter::Choice, .defaultValue = "codebook",
         .options = {{"codebook", Tr::tr("Codebook of sound shapes")}, {"network", Tr::tr("Triplet network")}}},
        {.name = "classifier", .label = Tr::tr("Classifier"),
         .help = Tr::tr("What tells the species from the embedding."),
         .kind = Parameter::Choice, .defaultValue = "logistic",
         .options = {{"logistic", Tr::tr("Logistic regression")}, {"trees", Tr::tr("Boosted trees")}, {"mlp", Tr::tr("Multi-layer perceptron")}}},
        {.name = "windows", .label = Tr::tr("Learn from"),
         .help = Tr::tr("Which parts of each recording are taken to hold its species."),
         .kind = Parameter::Choice, .defaultValue = "active",
         .options = {{"active", Tr::tr("The most active windows")}, {"motif", Tr::tr("The motif")}}},
        {.name = "join", .label = Tr::tr("Distances to motifs"),
         .help = Tr::tr("Also gives the classifier each window's least, median and greatest distance to 64 motifs."),
         .kind = Parameter::Choice, .defaultValue = "no", .options = {{"no", Tr::tr("Leave out")}, {"yes", Tr::tr("Add")}}},
        {.name = "copies", .label = Tr::tr("Altered copies"),
         .help = Tr::tr("How many copies of each window the classifier also learns from, with random gain, pitch, timing and noise."),
         .kind = Parameter::Integer, .defaultValue = 0, .least = 0, .most = 16},
        frequency("min_hz"), frequency("max_hz"), shared("channel"), seed,
        {.name = "triplets", .label = Tr::tr("Alike sounds"),
         .help = Tr::tr("The pairs that the network learns to place together."),
         .kind = Parameter::Choice, .defaultValue = sources[static_cast<int>(network.tripletSource)].name, .options = sources, .advanced = true},
        {.name = "dimensions", .label = Tr::tr("Dimensions"),
         .help = Tr::tr("How many numbers the network turns a window into."),
         .kind = Parameter::Choice, .defaultValue = QString::number(network.dimensions),
         .options = {{"128", "128"}, {"256", "256"}, {"512", "512"}}, .advanced = true},
        {.name = "width", .label = Tr::tr("Network size"),
         .help = Tr::tr("The published size needs a graphics card, or hours."),
         .kind = Parameter::Choice, .defaultValue = "narrow",
         .options = {{"narrow", Tr::tr("Narrow, for a laptop")}, {"paper", Tr::tr("As published")}}, .advanced = true},
        {.name = "steps", .label = Tr::tr("Training steps"),
         .help = Tr::tr("Training that was stopped goes on from where it was."),
         .kind = Parameter::Integer, .defaultValue = network.steps, .least = 0, .most = 10'000'000, .advanced = true},
        {.name = "batch", .label = Tr::tr("Pairs a step"),
         .help = Tr::tr("More give steadier steps, and take longer."),
         .kind = Parameter::Integer, .defaultValue = network.batch, .least = 2, .most = 256, .advanced = true},
    };
    // clang-format on
}

const Parameter& speciesParameter(const QString& name)
{
    return findNamed(speciesParameterTable(), name.trimmed(), Tr::tr("There is no setting “%1”.").arg(name));
}

int placeOfChoice(const SpeciesSettings& settings, const QString& name)
{
    const std::vector<Parameter::Option>& options = speciesParameter(name).options;
    return static_cast<int>(&findNamed(options, settings.value(name).toString(), {}) - options.data());
}

} // namespace

const std::vector<Parameter>& speciesParameterTable()
{
    static const std::vector<Parameter> table = makeSpeciesTable();
    return table;
}

SpeciesSettings::SpeciesSettings(const QJsonObject& json)
{
    for (const QString& name : json.keys())
        set(name, json[name].toVariant());
}

QVariant SpeciesSettings::value(const QString& name) const
{
    return changes_.value(name, speciesParameter(name).defaultValue);
}

void SpeciesSettings::set(const QString& name, const QVariant& value)
{
    const Parameter& parameter = speciesParameter(name);
    changes_[parameter.name] = checkedValue(parameter, value);
}

ClassifierKind SpeciesSettings::classifier() const
{
    return static_cast<ClassifierKind>(placeOfChoice(*this, "classifier"));
}

NetworkSettings SpeciesSettings::network() const
{
    return {.dimensions = integer("dimensions"),
            .width = is("width", "paper") ? paperWidth : narrowWidth,
            .tripletSource = static_cast<TripletSource>(placeOfChoice(*this, "triplets")),
            .steps = integer("steps"),
            .batch = integer("batch"),
            .seed = seed()};
}

QJsonObject SpeciesSettings::toJson() const
{
    QJsonObject json;
    for (const Parameter& parameter : speciesParameterTable())
        json[parameter.name] = QJsonValue::fromVariant(value(parameter.name));
    return json;
}

} // namespace refrain
