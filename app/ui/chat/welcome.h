#pragma once

#include "agent/services.h"

#include <QScrollArea>

class QVBoxLayout;

namespace assay {

class Label;
class StarterList;

/// What an empty conversation shows: where to drop a file, then the first steps, and where the key
/// goes while there is none.
class Welcome : public QScrollArea {
    Q_OBJECT

public:
    explicit Welcome(Services& services, QWidget* parent = nullptr);

    /// `wanted` names the table whose first steps are offered.
    void setTables(const QList<Table>& tables, const QString& wanted);
    /// The name of a table that is being read, or nothing.
    void setReading(const QString& name);
    StarterList& starters() { return *m_starters; }

signals:
    void chooseFilesWanted();
    void sampleWanted();
    void connected();

protected:
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeDropZone();
    QWidget* makeStart();
    void offerKeyIfMissing();

    Services& m_services;
    QVBoxLayout* m_column;
    StarterList* m_starters;
    Label* m_title = nullptr;
    Label* m_dropTitle = nullptr;
    Label* m_dropHint = nullptr;
    QWidget* m_dropZone;
    QWidget* m_start;
    QWidget* m_keyCard = nullptr;
};

} // namespace assay
