#pragma once

#include "core/result.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace assay {

class Banner;
class Button;
class KeyStore;
class Label;
class ModelCatalog;
class Settings;
class Spinner;

/// Takes, keeps, unlocks, tests and forgets the API key. The catalog's client must follow the same
/// settings and key store.
class KeyPanel : public QWidget {
    Q_OBJECT

public:
    KeyPanel(Settings& settings, KeyStore& keys, ModelCatalog& models, QWidget* parent = nullptr);

    /// Otherwise the workspace id shows only once the server asks for it.
    void showWorkspaceField();

    /// Saves what has been typed, then tests the connection.
    void submit();

signals:
    /// A connection test has succeeded.
    void connected();

private:
    void arrange();
    void followKeys();
    void saveKey();
    void testConnection();
    void forget();
    void report(const Result<>& outcome, const QString& success);
    Callback<> thenTest();

    Settings& m_settings;
    KeyStore& m_keys;
    ModelCatalog& m_models;
    QLineEdit* m_key;
    QComboBox* m_place;
    QLineEdit* m_passphrase;
    QLineEdit* m_workspace;
    Button* m_submit;
    Button* m_forget;
    Spinner* m_spinner;
    Label* m_status;
    Banner* m_result;
    bool m_busy = false;
};

} // namespace assay
