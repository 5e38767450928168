// Only names that mean the same on every site belong here. `ref`, `sid` or `source` select a product on some shops,
// so they are left to a domain's own rules.
const NAMES_BY_OWNER = {
  google: "gclid gclsrc dclid gbraid wbraid gad_source gad_campaignid srsltid gqt _ga _gl gdfms gdftrk gdffi",
  social: "fbclid igshid igsh mibextid twclid ttclid sccid epik li_fat_id rdt_cid ndclid",
  advertising: "msclkid mkwid pcrid ef_id s_kwcid vmcid _branch_match_id",
  tripleWhale: "tw_source tw_campaign tw_term tw_content tw_adid",
  russian: "yclid ysclid ymclid _openstat etext erid roistat roistat_visit rb_clickid",
  mail: "mc_cid mc_eid _ke _kx dm_i mkt_tok _bta_tid _bta_c trk_contact trk_msg trk_module trk_sid",
  messaging: "sms_source sms_click sms_uph redirect_log_mongo_id redirect_mongo_id sb_referer_host",
  hubspot: "_hsenc _hsmi __hstc __hssc __hsfp hsctatracking",
  hubspotAds: "hsa_cam hsa_grp hsa_mt hsa_src hsa_ad hsa_acc hsa_net hsa_kw hsa_tgt hsa_ver",
  piwik: "pk_campaign pk_kwd pk_keyword pk_source pk_medium pk_content",
  affiliates: "irclickid irgwc cjevent cjdata awc sscid ranmid raneaid ransiteid admitad_uid tagtag_uid",
  shopify: "_pos _sid _ss _psq _fid pr_prod_strat pr_rec_id pr_rec_pid pr_ref_pid pr_seq",
  sessions: "phpsessid jsessionid cfid cftoken oscsid zenid xtcsid force_sid",
};
const NAMES = new Set(Object.values(NAMES_BY_OWNER).flatMap((names) => names.split(" ")));
const PREFIXES = /^(?:utm_|mtm_|matomo_|piwik_|aspsessionid)/;

/** Whether a parameter, named in lower case, identifies a campaign or a visitor and never a page. */
export function isTrackingParam(name: string): boolean {
  // A template that escapes its links twice turns "&utm_id" into "&amp;utm_id".
  const bare = name.startsWith("amp;") ? name.slice("amp;".length) : name;
  return NAMES.has(bare) || PREFIXES.test(bare);
}
