#include "core/project/Parameters.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

class ParametersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePapersPresetHasThePapersValues()
    {
        const Parameters paper("Bergamaschi2018");
        const QVariantMap published = {
            {"sample_rate", 32000}, {"window_s", 0.032}, {"hop_s", 0.016},       {"min_hz", 50},
            {"max_hz", 2000},       {"range_db", 80},    {"smoothing_cells", 2}, {"vocabulary_size", 1000},
            {"document_s", 0.512},  {"topics", 10},      {"alpha", 0.01},        {"beta", 0.1},
            {"radius", 2},          {"sweeps", 100}};
        for (const auto& [name, value] : published.asKeyValueRange())
            QCOMPARE(paper.value(name).toDouble(), value.toDouble());
    }

    void everyPresetIsWithinItsOwnLimitsAndSurvivesStorage()
    {
        for (const Preset& preset : parameterTable().presets) {
            Parameters parameters(preset.name);
            QCOMPARE(errorOf([&] { parameters.validate(); }), "");
            QVERIFY(Parameters::fromJson(parameters.toJson()) == parameters);
            parameters.set(" Alpha ", " 1e-3 ");
            QCOMPARE(Parameters::fromJson(parameters.toJson())[keys::alpha], 0.001);
        }
    }

    void impossibleValuesAreRefusedWithTheReason()
    {
        Parameters parameters("bergamaschi2018");
        for (const char* value : {"0", "2.5", "nan", "inf", "1,000", "", "many"})
            QVERIFY2(
                errorOf([&] { parameters.set("vocabulary_size", value); }).contains("whole number from 2 to 10000"),
                value);
        QVERIFY(errorOf([&] { parameters.set("topix", 3); }).contains("topics"));
        parameters.set("min_hz", 3000);
        QVERIFY(errorOf([&] { parameters.validate(); }).contains("must be less than"));
    }

    void aKeyChangesOnlyWithItsOwnAndEarlierStages()
    {
        const Parameters before;
        Parameters after;
        after.set("topics", 5);
        QVERIFY(after.cacheKey(Stage::Vocabulary) == before.cacheKey(Stage::Vocabulary) &&
                after.cacheKey(Stage::Topics) != before.cacheKey(Stage::Topics));
        after.set("seed", 5);
        QVERIFY(after.cacheKey(Stage::Features) == before.cacheKey(Stage::Features) &&
                after.cacheKey(Stage::Vocabulary) != before.cacheKey(Stage::Vocabulary));
    }
};

REFRAIN_TEST(ParametersTest)
#include "ParametersTest.moc"
