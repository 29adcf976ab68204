#include "ui/settings/outside_page.h"

#include "core/settings.h"
#include "core/text.h"
#include "execution/download_request.h"
#include "ui/settings/outside_hosts.h"
#include "ui/settings/settings_form.h"

#include <QCheckBox>

using namespace Qt::StringLiterals;

namespace assay {

OutsidePage::OutsidePage(Settings& settings, AccessTokens& tokens)
{
    const auto makeSwitch = [&settings](const QString& text, bool on, void (Settings::*set)(bool)) {
        auto* box = new QCheckBox(text);
        box->setMinimumHeight(30);
        box->setChecked(on);
        connect(box, &QCheckBox::toggled, &settings, set);
        return box;
    };
    QFormLayout* form = makeSettingsForm();
    addSetting(*form, tr("Downloads"), "allowDownloads"_L1,
        makeSwitch(tr("Let Claude ask for downloads"), settings.allowDownloads(),
            &Settings::setAllowDownloads),
        tr("A file or a git repository of up to %1 comes through a sandbox that sees none of your "
           "data. You approve the whole address each time.")
            .arg(formatBytes(DownloadLimits().bytes)));
    addSetting(*form, tr("Web search"), "webSearch"_L1,
        makeSwitch(tr("Let Claude search the web"), settings.webSearch(), &Settings::setWebSearch),
        tr("Anthropic runs the searches, for $10 per thousand. You are not asked first, and a "
           "query can hold anything that Claude has seen."));
    addSetting(*form, tr("Own hosts"), "ownHosts"_L1, new OutsideHosts(tokens),
        tr("List a host that needs a token, is on a private network, or uses another port or plain "
           "http. A token goes only to its own host, and Claude never sees it."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrollingPage(form->parentWidget()));
}

} // namespace assay
