#pragma once

#include "execution/servers.h"

#include <QWidget>

class QLineEdit;
class QSpinBox;

namespace assay {

/// The fields of one server.
class ServerForm : public QWidget {
    Q_OBJECT

public:
    ServerForm();

    /// One with no name is new. Conversations know a server by its name, so that stays.
    void edit(const Server& server);
    const Server& original() const { return m_original; }
    /// A confirmed host key is kept only while the address is the same.
    Server entered() const;

signals:
    void submitted();
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Server m_original;
    QLineEdit* m_name;
    QLineEdit* m_host;
    QLineEdit* m_user;
    QSpinBox* m_port;
    QLineEdit* m_identity;
    QLineEdit* m_config;
    QLineEdit* m_assay;
};

} // namespace assay
