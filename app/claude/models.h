#pragma once

#include "claude/model_info.h"
#include "core/result.h"

#include <QObject>

namespace assay {

class Client;
class HttpCall;

/// The models that the client's server offers. Emptied when the connection changes.
class ModelCatalog : public QObject {
    Q_OBJECT
public:
    explicit ModelCatalog(Client& client, QObject* parent = nullptr);

    /// Fetches the list, which also tests the connection. A server that answers but has no list
    /// is a success that leaves models() empty.
    void refresh(QObject* context, Callback<> done);

    /// Whether the last fetch was refused for want of a workspace id.
    bool needsWorkspace() const { return m_needsWorkspace; }

    /// Newest first.
    const QList<ModelInfo>& models() const { return m_models; }

    /// The wanted model or, for an empty id, the newest active Sonnet. Fetches the list once. If
    /// that fails the model is assumed, and it is the request for a reply that reports the cause.
    void resolve(const QString& wanted, QObject* context, Callback<ModelInfo> done);

signals:
    void changed();

private:
    void restart();
    void fetchPage(const QString& afterId);
    void readPage(const QByteArray& body, const QString& afterId);
    void finish(const Result<>& outcome);
    ModelInfo choose(const QString& wanted) const;

    Client& m_client;
    QList<ModelInfo> m_models;
    QList<ModelInfo> m_incoming;
    QList<Callback<>> m_waiting;
    HttpCall* m_call = nullptr;
    int m_pages = 0;
    bool m_fetched = false;
    bool m_needsWorkspace = false;
};

} // namespace assay
