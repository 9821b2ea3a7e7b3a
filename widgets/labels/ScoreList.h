#pragma once

#include "core/scene/charts/ComparisonCharts.h"

#include <QTreeWidget>

namespace refrain {

/// The scores of a comparison, each with a sentence that says what it means.
class ScoreList : public QTreeWidget {
public:
    explicit ScoreList(QWidget* parent = nullptr);

    void showAgreement(const Comparison& comparison);
    void showNamesFromTopics(const TopicClasses::HeldOut& bayes);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addScore(const QString& name, const QString& value, const QString& meaning);
};

} // namespace refrain
