#pragma once

#include "agent/item.h"

#include <QHash>
#include <QObject>

class QVBoxLayout;

namespace assay {

class Button;
class ConsoleView;
class ResultTableView;

/// Makes the widgets for a step's outputs as they arrive: text and tables inside its card, and
/// charts below it, where they stay in view when the card is collapsed.
class StepOutputs : public QObject {
    Q_OBJECT

public:
    StepOutputs(BlobStore blobs, QVBoxLayout& inside, QVBoxLayout& below, QObject* parent);

    void present(const Step& step, bool expanded);
    /// Offers each table for the grid and for export. `isKept` tells by an output's index whether
    /// it is at hand at full length.
    void offerTables(const std::function<bool(qsizetype)>& isKept, bool busy);
    /// Gives each saved table and chart that has none the button that `makePin` makes for it.
    void offerPins(const std::function<QWidget*(qsizetype)>& makePin);

signals:
    void reshaped();
    void openWanted(qsizetype output);
    void exportWanted(qsizetype output, const QJsonObject& table);
    /// Outputs that were slow to read have got their widgets.
    void loaded();

private:
    struct ShownTable {
        ResultTableView* view = nullptr;
        Button* exporting = nullptr;
    };

    void load(const Step& step);
    void clear();
    void addChart(const Output& output, const QJsonValue& saved);
    void addBelow(QWidget* chart);
    void addText(const Output& output, qsizetype from);
    void addTable(const Output& output, qsizetype index);
    void addInside(QWidget* widget);
    ConsoleView& console();

    BlobStore m_blobs;
    QVBoxLayout& m_inside;
    QVBoxLayout& m_below;
    QList<QWidget*> m_widgets;
    QHash<qsizetype, ShownTable> m_tables; ///< By output.
    QMap<qsizetype, std::function<void(QWidget*)>> m_pinPlaces; ///< By output, while empty.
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
