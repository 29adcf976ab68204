#include "execution/backend.h"

#include "core/settings.h"
#include "execution/container.h"
#include "execution/servers.h"

using namespace Qt::StringLiterals;

namespace assay {

Backend Backend::named(const QString& id, const Settings& settings)
{
    Backend backend{id};
    if (backend.kind() == Kind::Container)
        backend.settings = settings.container();
    else if (backend.kind() == Kind::Remote)
        backend.settings = serverNamed(backend.name(), settings);
    return backend;
}

Backend::Kind Backend::kind() const
{
    if (id == u"local")
        return Kind::Local;
    return id == u"container" ? Kind::Container : Kind::Remote;
}

QString Backend::name() const
{
    if (kind() == Kind::Remote)
        return id.mid(id.indexOf(u':') + 1);
    return kind() == Kind::Local ? tr("This computer") : tr("Container");
}

Result<Launch> Backend::launch(const Runtime& runtime, const Launch& local) const
{
    if (kind() == Kind::Local)
        return local;
    return kind() == Kind::Container ? launchInContainer(*this, runtime, local)
                                     : launchOnServer(*this, runtime, local);
}

} // namespace assay
