#pragma once

#include "data/chart_request.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QGridLayout;

namespace assay {

class Label;

/// The kind of a chart and its columns. It offers only the choices that make sense together.
class ChartControls : public QWidget {
    Q_OBJECT

public:
    explicit ChartControls(QWidget* parent = nullptr);

    void setChoices(const ChartAdvisor& advisor, const ChartRequest& request);
    const ChartRequest& request() const { return m_request; }

signals:
    /// By the user.
    void changed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Picker {
        QWidget* cell = nullptr;
        Label* label = nullptr;
        QComboBox* box = nullptr;
    };
    using Options = QList<std::pair<QString, int>>;

    QLayout* makeKinds();
    Picker makePicker(
        const QString& objectName, const std::function<void(ChartRequest&, int)>& set);
    void choose(const ChartRequest& request);
    void refresh();
    void offerColumns(
        const Picker& picker, ChartRequest::Field field, const QString& name, const QString& none);
    static void offer(
        const Picker& picker, const QString& name, const Options& options, int chosen);
    void arrange();

    ChartAdvisor m_advisor;
    ChartRequest m_request;
    QButtonGroup* m_kinds;
    QGridLayout* m_grid;
    Picker m_x;
    Picker m_period;
    Picker m_bins;
    Picker m_y;
    Picker m_aggregate;
    Picker m_group;
};

} // namespace assay
