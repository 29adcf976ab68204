#pragma once

#include "agent/services.h"

#include <QScrollArea>

class QVBoxLayout;

namespace assay {

class Button;
class Label;

/// What an empty conversation shows: where to drop a file, and where the key goes while there is
/// none.
class Welcome : public QScrollArea {
    Q_OBJECT

public:
    explicit Welcome(Services& services, QWidget* parent = nullptr);

    void setTableNames(const QStringList& names);

signals:
    void chooseFilesWanted();
    void sampleWanted();
    void connected();

protected:
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void offerKeyIfMissing();

    Services& m_services;
    QVBoxLayout* m_column;
    Label* m_title;
    Label* m_detail;
    Button* m_sample;
    QWidget* m_keyCard = nullptr;
};

} // namespace assay
