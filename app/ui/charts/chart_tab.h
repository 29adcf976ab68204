#pragma once

#include <QJsonObject>
#include <QWidget>

#include <memory>

namespace assay {

class DataService;
struct Table;

/// Charts a table from columns that the user picks. It builds and computes nothing until shown.
class ChartTab : public QWidget {
    Q_OBJECT

public:
    explicit ChartTab(DataService& service, QWidget* parent = nullptr);
    ~ChartTab() override;

    /// `path` is the table's Arrow file. An empty one shows the empty state.
    void setTable(const Table& table, const QString& path);

    /// The grid's filters and search, as the data service takes them. Empty for every row.
    void setView(const QJsonObject& view);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace assay
