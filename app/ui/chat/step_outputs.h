#pragma once

#include "agent/item.h"

#include <QObject>

class QVBoxLayout;

namespace assay {

class ConsoleView;

/// Makes the widgets for a step's outputs as they arrive: text and tables inside its card, and
/// charts below it, where they stay in view when the card is collapsed.
class StepOutputs : public QObject {
    Q_OBJECT

public:
    StepOutputs(BlobStore blobs, QVBoxLayout& inside, QVBoxLayout& below, QObject* parent);

    void present(const Step& step, bool expanded);

signals:
    void reshaped();

private:
    void load(const Step& step);
    void clear();
    void addChart(const Output& output, const QJsonValue& saved);
    void addText(const Output& output, qsizetype from);
    void addTable(const Output& output);
    void addInside(QWidget* widget);
    ConsoleView& console();

    BlobStore m_blobs;
    QVBoxLayout& m_inside;
    QVBoxLayout& m_below;
    QList<QWidget*> m_widgets;
    ConsoleView* m_console = nullptr; ///< The last widget inside, if it takes text.
    qint64 m_lastSavedId = 0;
    QList<Output> m_loaded;
    std::optional<bool> m_wantedOnceLoaded; ///< While m_loaded is being read: whether expanded.
    qint64 m_revisionId = -1; ///< Of what is shown; 0 for a run in progress.
    qsizetype m_chartsUpTo = 0;
    qsizetype m_insideUpTo = 0;
    qsizetype m_textLength = 0; ///< Shown so far of the output before m_insideUpTo.
    bool m_errorShown = false;
};

} // namespace assay
