# Model-translated. No native speaker has checked it.

command-privacy = Ce que Parlour conserve sur toi
command-privacy-export = Télécharge tout ce qui est conservé sur toi
command-privacy-forget = Supprime tout ce qui est conservé sur toi

privacy-policy =
    ## Ce que je conserve
    Ton identifiant Discord et ton nom d’affichage avec chaque partie que tu joues, tes résultats, ton choix de langue et, s’il y en a, les élèves de ton compte et la progression dans les leçons. Je ne lis aucun message, sauf les MP que tu m’envoies, et je n’en garde que le secret qui lance une partie.
    Une partie terminée ou arrêtée est conservée { $closed } jours, et une partie à laquelle personne ne touche, { $open }. Les résultats restent jusqu’à ce que tu les supprimes, ou jusqu’à 30 jours après mon retrait du serveur.
    `/privacy export` t’en donne une copie, et `/privacy forget` supprime tout.
privacy-exported = Voici ta copie, tous serveurs confondus :
privacy-sure =
    ## Supprimer toutes tes données ?
    Tes résultats, tes places aux classements, tes séries, tes parties en solo, tes élèves et la progression dans les leçons disparaîtront, sur tous les serveurs. Tu quitteras les parties à plusieurs, et ton nom en sera retiré. **C’est irréversible.** Pour en garder une copie, utilise d’abord `/privacy export`.
privacy-confirm = Tout supprimer
privacy-keep = Tout garder
privacy-kept = Rien n’a été supprimé.
privacy-forgotten = C’est fait : je n’ai plus rien sur toi. Les messages déjà publiés dans un salon y restent.
