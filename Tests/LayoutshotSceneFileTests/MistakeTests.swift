import LayoutshotLayout
import Testing

@testable import LayoutshotSceneFile

/// Each slip gives one diagnostic, at its place, with a hint of its own.
@Suite struct MistakeTests {
    typealias Case = (text: String, start: String, words: String)

    static let yaml: [Case] = [
        ("background: #ff0000\n", "1:13: error", "quotes: \"#ff0000\""),
        ("background: {gradient: [#fff, #000]}\n", "1:25: error", "quotes: \"#fff\""),
        ("templates:\n  a: {text: x, color: #f00, size: 3}\n", "2:23: error", "quotes: \"#f00\""),
        ("templates:\n  a:\n    text: {title}\n", "3:11: error", "quotes: \"{title}\""),
        ("templates:\n  a:\n    text: {title} by {team}\n", "3:11: error", "quotes: \"{title}\""),
        ("templates:\n  a: {text: Hello {name}}\n", "2:19: error", "{field} in quotes"),
        ("sections: [{title: Hello, world}]", "1:27: error", "holds a comma in quotes"),
        ("sections: [{items:3}]", "1:13: error", "space after the colon"),
        ("sections:\n  - title: Issue #42\n", "2:12: warning", "ends at #"),
        ("sections:\n  - title: #1 hit\n", "2:5: error", "# starts a comment"),
        ("sections:\n  - title: “Inbox”\n", "2:12: warning", "smart quotes"),
        ("sections:\n  - title: null\n", "2:12: warning", "read as text"),
        ("sections:\n  - title: &co rocks\n", "2:12: warning", "not part of the text"),
        ("sections:\n  - title: *new\n", "2:12: error", "starts with * in quotes"),
        ("sections:\n  - title: !important\n", "2:12: error", "unknown tag"),
        ("sections:\n  - title: [Draft]\n", "2:12: error", "in quotes"),
        ("sections:\n  - title: Re: hello\n", "2:14: error", "holds ': ' in quotes"),
        ("sections:\n  - title: \"open\n  - title: b\n", "2:12: error", "never closed"),
        ("sections:\n  - title: \"a\\0\"\n", "2:12: error", "NUL"),
        ("sections:\n  - title: \"a\",\n", "2:15: error", "trailing comma"),
        ("sections:\n  - items: 3,\n", "2:12: error", "trailing comma"),
        ("sections:\n\t- items: 3\n", "2:1: error", "replace the tab"),
        ("appearance: “dark”", "1:13: error", "smart quotes"),
        ("\u{A0}\u{A0}device: iphone-16", "1:1: error", "no-break space"),
        ("os:\u{A0}18\nlocale: en\n", "2:7: error", "no-break space"),
        ("```yaml\nos: 18\n```\n", "1:1: error", "Markdown"),
        ("os: 18\nos: 26\n", "2:1: error", "already on line 1"),
        ("os: 18\n---\nos: 26\n", "2:1: error", "second document"),
        ("x-a: {<<: 3}", "1:11: error", "map to merge"),
        ("", "1:1: error", "is empty"), ("- a\n", "1:1: error", "not a scene"),
        ("version: 2\nnewKey: 1", "1:10: error", "newer Layoutshot"),
    ]

    static let keys: [Case] = [
        ("devise: iphone-16", "1:1: error", "did you mean 'device'?"),
        ("device: iphone-61", "1:9: error", "did you mean 'iphone-16'?"),
        ("device: {width: 320}", "1:9: error", "needs 'height'"),
        ("device: {width: 320, heigth: 480}", "1:22: error", "did you mean 'height'?"),
        ("device: {width: 0, height: 1}", "1:17: error", "above 0"),
        ("device: {width: .nan, height: 1}", "1:17: error", "finite"),
        ("device: {width: 1e999, height: 1}", "1:17: error", "limit"),
        ("device: {width: 1, height: 1, scale: 9}", "1:38: error", "limit of 8"),
        ("readableWidth: 600px", "1:16: error", "divide pixels"),
        ("readableWidth: 1,5", "1:16: error", "with a point"),
        ("background: ff0000", "1:13: error", "\"#ff0000\""),
        ("offset: 0:100:20", "1:9: error", "one position"),
        ("chrome:\n", "1:1: error", "has no value"),
        ("chrome: {selectedTab: 1}", "1:10: warning", "without 'tabs'"),
        ("chrome: {tabs: [A], selectedTab: 1}", "1:34: error", "no tab"),
        ("layout: {itemSize: [1, 1]}", "1:10: error", "add 'type: flow'"),
        ("layout: {type: flwo}\nsections: [{layout: {itemSize: [1, 1]}}]", "1:16: error", "did you mean 'flow'?"),
        ("layout: {type: flow}\nsections: [{layout: {isPagingEnabled: true}}]", "2:22: error", "top-level"),
        ("layout: {type: flow, sectionHeadersPinToVisibleBounds: true}", "1:22: warning", "'headerReferenceSize'"),
        ("sections: [{group: {}}]", "1:13: error", "under 'layout'"),
        ("sections: [{items: -1}]", "1:20: error", "negative"),
        ("sections: [{items: 2.5}]", "1:20: error", "whole number"),
        ("sections: [{items: a.csv}]", "1:20: error", "{from: a.csv}"),
        ("sections: [{items: {cycle: [], count: 2}}]", "1:28: error", "no records"),
        ("sections: [{items: {cycle: [a]}}]", "1:20: error", "needs 'count'"),
        ("sections: [{items: [{selected: maybe}]}]", "1:32: error", "true or false"),
        ("sections: [{items: [{aspectRatio: wide}]}]", "1:35: error", "3:2"),
        ("sections: [{items: [{itemSize: [1, 2]}]}]", "1:21: warning", "compositional"),
        ("templates: {a: {text: x, image: y}}", "1:26: error", "cannot stand beside 'text'"),
        ("templates: {a: {text: x, spacing: 1}}", "1:26: warning", "no effect"),
        ("templates: {a: {color: red}}", "1:17: warning", "'background'"),
        ("templates: {a: {opacity: 2}}", "1:26: error", "limit of 1"),
    ]

    /// Each stands on line 3, from column 5, as a section's layout.
    static let layouts: [Case] = [
        ("{contentInsets: 1}", "3:5: error", "'group' or 'list'"),
        ("{list: {}, group: {type: radial}}", "3:16: error", "cannot stand beside"),
        ("{list: {}, contentInsets: {left: 1}}", "3:32: error", "write 'leading'"),
        ("{group: {subitems: [{}]}}", "3:13: error", "needs 'type'"),
        ("{group: {type: masonary, columns: 2}}", "3:20: error", "did you mean 'masonry'?"),
        ("{group: {type: vertical}}", "3:13: error", "holds nothing"),
        ("{group: {type: vertical, subitems: []}}", "3:40: error", "holds nothing"),
        ("{group: {type: custom, frames: []}}", "3:36: error", "holds nothing"),
        ("{group: {type: vertical, subitem: {}}}", "3:13: error", "needs 'count'"),
        ("{group: {type: vertical, subitem: {}, count: 0}}", "3:50: error", "from 1"),
        ("{group: {type: vertical, subitems: [{}], count: 2}}", "3:46: error", "no effect"),
        ("{group: {type: vertical, subitems: [{subitems: [{}]}]}}", "3:42: error", "'type: horizontal'"),
        ("{group: {type: radial, columns: 2}}", "3:28: error", "'masonry'"),
        ("{group: {type: radial, width: -1}}", "3:35: error", "negative"),
        ("{group: {type: radial, width: estimate(4)}}", "3:35: error", "did you mean 'estimated'?"),
        ("{group: {type: radial, width: fractionalWidth(1/0)}}", "3:35: error", "limit"),
        ("{list: {}, when: [{minWidht: 9, list: {}}]}", "3:24: error", "did you mean 'minWidth'?"),
        ("{list: {}, when: [{minWidth: 9999, list: {style: 1}}]}", "3:47: error", "unknown key 'style'"),
        ("{list: {}, when: [{minWidth: 9, maxWidth: 8, list: {}}]}", "3:23: error", "never apply"),
        (
            "{list: {}, when: [{minWidth: 9, interGroupSpacing: x}, {minWidth: 5, interGroupSpacing: 1}]}",
            "3:56: error", "'x'"
        ),
    ]

    static let json: [Case] = [
        (#"{"os": 18,}"#, "1:10: error", "trailing comma"), (#"{"fonts": ["a",]}"#, "1:15: error", "trailing comma"),
        (#"{"os": 18, "os": 26}"#, "1:12: error", "duplicate key"), ("{“os”: 18}", "1:2: error", "smart quotes"),
        ("{'os': 18}", "1:2: error", "double quotes"), ("{os: 18}", "1:2: error", "double quotes"),
        ("{\n// note\n}", "2:1: error", "no comments"), (#"{"os": 018}"#, "1:8: error", "not JSON"),
        (#"{"os": NaN}"#, "1:8: error", "not JSON"), (#"{"os": 18"#, "1:10: error", "cut short"),
        (#"{"os": 18 "a": 1}"#, "1:11: error", "comma"), ("{}\n{}", "2:1: error", "one value"),
        (#"{"x-a": "\ud83d"}"#, "1:10: error", "surrogate"), (#"{"x-a": "\u0000"}"#, "1:10: error", "NUL"),
        (#"{"x-a": "C:\Users"}"#, "1:12: error", "backslash"), ("{\"x-a\": \"a\n\"}", "1:11: error", "closing quote"),
    ]

    @Test func explainsYAMLAndKeys() {
        for (text, start, words) in Self.yaml + Self.keys { expectOne(diagnostics { try read(text) }, start, words) }
    }

    @Test func explainsLayouts() {
        for (text, start, words) in Self.layouts {
            expectOne(diagnostics { try read("layout:\n  section:\n    \(text)\n") }, start, words)
        }
    }

    @Test func explainsJSON() {
        for (text, start, words) in Self.json {
            expectOne(diagnostics { try read(text, name: "a.json") }, start, words)
        }
    }

    @Test func reportsEveryErrorInOneRunFromTheTopDown() {
        let text: String = """
            templates:
              a: {text: {title}, colour: red}
            sections:
              - {items: many, cell: missing}
              - cell: nothing
                items: 1
            background: #fff
            os: 17
            """
        expectEqual(diagnostics { try read(text) }.map { $0.span?.line }, [2, 2, 4, 4, 5, 7, 8])
    }

    /// Lost records might have the field `titel`, unless the file shows that they do not.
    @Test(
        arguments: [
            ("itms: 3", [2, 3, 4, 5, 6]), ("items: {from: nope.csv}", [2, 3, 5, 6]),
            ("itms: [{titel: A}]", [2, 3, 5, 6]),
        ] as [(String, [Int])])
    func lostItemsHideOnlyWhatTheyMightDefine(items: String, lines: [Int]) {
        let text: String = """
            sections:
              - {id: a, cell: prodcut,
                 \(items)}
              - {id: b, cell: {text: "{titel}"}, items: [A]}
            animations: {go: [{fling: {section: c, velocity: 900}}]}
            snapshots: {animations: [og]}
            """
        expectEqual(diagnostics { try read(text) }.compactMap { $0.span?.line }, lines)
    }

    @Test func aWrongChoiceListsTheRightOnes() {
        expectOne(diagnostics { try read("layout: {section: {list: plian}}") }, "1:26: error", "insetGrouped")
    }

    @Test func commentsAfterValuesThatAreNotTextPassInSilence() throws {
        let text: String =
            "# note\ndevice: iphone-16 # usual\nsections: # all\n  - items: 3 # few\n    title: \"a\" # fine\n"
        expectEqual(try read(text).warnings, [])
    }
}
