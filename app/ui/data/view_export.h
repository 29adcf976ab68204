#pragma once

#include "core/result.h"

#include <QJsonObject>
#include <QObject>

#include <memory>

namespace assay {

class DataService;
class PagedTableModel;
struct CellBlock;

/// Takes the grid's view elsewhere: to the clipboard as cells or code, to a question, to a table.
class ViewExport : public QObject {
    Q_OBJECT

public:
    static constexpr int mostCopiedCells = 200'000;

    ViewExport(DataService& service, const PagedTableModel& model, QObject* parent);

    /// What SQL in the kernel calls the table. Without one there is no code.
    void setSource(const QString& source) { m_source = source; }
    bool hasCode() const { return !m_source.isEmpty(); }

    void copyCells(const CellBlock& block, bool withNames);
    void copyCode();
    void attach(const CellBlock& block);
    /// For TableLibrary::deriveTable().
    QJsonObject saveRequest() const;

signals:
    void copied(const QString& message);
    void attachReady(const QJsonObject& view);
    void failed(const QString& reason);

private:
    using Answer = std::function<void(const QJsonObject&)>;

    /// Cancels what was asked before.
    void begin() { m_jobs = std::make_unique<QObject>(); }
    void ask(const QJsonObject& request, const Answer& answer);
    /// Those shown that code can read.
    QList<int> readableColumns() const;
    QJsonObject codeRequest() const;

    DataService& m_service;
    const PagedTableModel& m_model;
    QString m_source;
    std::unique_ptr<QObject> m_jobs;
};

} // namespace assay
