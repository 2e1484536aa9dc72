using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Bridge.Support;

/// <summary>Takes accented letters apart and puts them together, which .NET does not do under InvariantGlobalization.</summary>
public static class Normalizer
{
    private static readonly (char Mark, string Whole, string Bare)[] Letters =
    [
        ('\u0300', "ÀÈÌÒÙàèìòùǛǜǸǹḔḕṐṑẀẁẦầẰằỀềỒồỜờỪừỲỳЀЍѐѝ", "AEIOUaeiouÜüNnĒēŌōWwÂâĂăÊêÔôƠơƯưYyЕИеи"),
        ('\u0301', "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźǗǘǴǵǺǻǼǽǾǿḈḉḖḗḮḯḰḱḾḿṌṍṒṓṔṕṸṹẂẃẤấẮắẾếỐốỚớỨứЃЌѓќ", "AEIOUYaeiouyCcLlNnRrSsZzÜüGgÅåÆæØøÇçĒēÏïKkMmÕõŌōPpŨũWwÂâĂăÊêÔôƠơƯưГКгк"),
        ('\u0302', "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷẐẑẬậỆệỘộ", "AEIOUaeiouCcGgHhJjSsWwYyZzẠạẸẹỌọ"),
        ('\u0303', "ÃÑÕãñõĨĩŨũṼṽẪẫẴẵẼẽỄễỖỗỠỡỮữỸỹ", "ANOanoIiUuVvÂâĂăEeÊêÔôƠơƯưYy"),
        ('\u0304', "ĀāĒēĪīŌōŪūǕǖǞǟǠǡǢǣǬǭȪȫȬȭȰȱȲȳḠḡḸḹṜṝ", "AaEeIiOoUuÜüÄäȦȧÆæǪǫÖöÕõȮȯYyGgḶḷṚṛ"),
        ('\u0306', "ĂăĔĕĞğĬĭŎŏŬŭḜḝẶặЎЙйў", "AaEeGgIiOoUuȨȩẠạУИиу"),
        ('\u0307', "ĊċĖėĠġİŻżȦȧȮȯḂḃḊḋḞḟḢḣṀṁṄṅṖṗṘṙṠṡṤṥṦṧṨṩṪṫẆẇẊẋẎẏẛ", "CcEeGgIZzAaOoBbDdFfHhMmNnPpRrSsŚśŠšṢṣTtWwXxYyſ"),
        ('\u0308', "ÄËÏÖÜäëïöüÿŸḦḧṎṏṺṻẄẅẌẍẗЁЇёї", "AEIOUaeiouyYHhÕõŪūWwXxtЕІеі"),
        ('\u0309', "ẢảẨẩẲẳẺẻỂểỈỉỎỏỔổỞởỦủỬửỶỷ", "AaÂâĂăEeÊêIiOoÔôƠơUuƯưYy"),
        ('\u030A', "ÅåŮůẘẙ", "AaUuwy"),
        ('\u030B', "ŐőŰű", "OoUu"),
        ('\u030C', "ČčĎďĚěĽľŇňŘřŠšŤťŽžǍǎǏǐǑǒǓǔǙǚǦǧǨǩǮǯǰȞȟ", "CcDdEeLlNnRrSsTtZzAaIiOoUuÜüGgKkƷʒjHh"),
        ('\u030F', "ȀȁȄȅȈȉȌȍȐȑȔȕ", "AaEeIiOoRrUu"),
        ('\u0311', "ȂȃȆȇȊȋȎȏȒȓȖȗ", "AaEeIiOoRrUu"),
        ('\u031B', "ƠơƯư", "OoUu"),
        ('\u0323', "ḄḅḌḍḤḥḲḳḶḷṂṃṆṇṚṛṢṣṬṭṾṿẈẉẒẓẠạẸẹỊịỌọỢợỤụỰựỴỵ", "BbDdHhKkLlMmNnRrSsTtVvWwZzAaEeIiOoƠơUuƯưYy"),
        ('\u0324', "Ṳṳ", "Uu"),
        ('\u0325', "Ḁḁ", "Aa"),
        ('\u0326', "ȘșȚț", "SsTt"),
        ('\u0327', "ÇçĢģĶķĻļŅņŖŗŞşŢţȨȩḐḑḨḩ", "CcGgKkLlNnRrSsTtEeDdHh"),
        ('\u0328', "ĄąĘęĮįŲųǪǫ", "AaEeIiUuOo"),
        ('\u032D', "ḒḓḘḙḼḽṊṋṰṱṶṷ", "DdEeLlNnTtUu"),
        ('\u032E', "Ḫḫ", "Hh"),
        ('\u0330', "ḚḛḬḭṴṵ", "EeIiUu"),
        ('\u0331', "ḆḇḎḏḴḵḺḻṈṉṞṟṮṯẔẕẖ", "BbDdKkLlNnRrTtZzh"),
    ];

    private static readonly Dictionary<char, (char Bare, char Mark)> Parts =
        Letters.SelectMany(row => row.Whole.Zip(row.Bare, (whole, bare) => KeyValuePair.Create(whole, (bare, row.Mark)))).ToDictionary();

    public static string Normalize(string text, NormalizationForm form)
    {
        if (Ascii.IsValid(text) || "é".Normalize(NormalizationForm.FormD).Length == 2) return text.Normalize(form);
        var isLoose = form is NormalizationForm.FormKC or NormalizationForm.FormKD;
        // Marks that follow a mark or an accented letter might have to change places.
        if (text.Where((letter, at) => IsMark(letter) ? at > 0 && !char.IsAscii(text[at - 1]) : !IsListed(letter, isLoose)).Any())
        {
            throw new Untranslated("normalising this text, which needs InvariantGlobalization to be off");
        }
        var apart = string.Concat(text.Select(Apart));
        return form is NormalizationForm.FormD or NormalizationForm.FormKD ? apart : apart.Aggregate(new StringBuilder(), Joined).ToString();
    }

    public static string Apart(char letter) => Parts.TryGetValue(letter, out var parts) ? Apart(parts.Bare) + parts.Mark : letter.ToString();

    private static StringBuilder Joined(StringBuilder text, char next)
    {
        var whole = text.Length > 0 && IsMark(next) ? Parts.FirstOrDefault(letter => letter.Value == (text[^1], next)).Key : default;
        return whole == default ? text.Append(next) : text.Remove(text.Length - 1, 1).Append(whole);
    }

    private static bool IsMark(char letter) => letter is >= '\u0300' and <= '\u033F';

    private static bool IsListed(char letter, bool isLoose) =>
        letter is < '\u00A0' or '£' or '€' or (>= 'À' and <= 'ı') or (>= 'Ł' and <= 'ň') or (>= 'Ŋ' and <= 'ž') or (>= 'Ạ' and <= 'ỹ')
            or (>= 'Ѐ' and <= 'џ') or (>= '‒' and <= '―') or (>= '‘' and <= '•') or (>= '一' and <= '龥')
        || !isLoose && letter is < '\u0250' or (>= '\u1E00' and <= '\u1EFF') or (>= '\u2002' and <= '\u20BF') or '™';
}
