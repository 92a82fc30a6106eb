import Layoutshot
import Testing

/// Scenes that are valid, or nearly, but not what was meant.
struct SlipTests {
    @Test(arguments: [
        ("{width: 1/3}", "{}", "fractionalWidth(1/3)"), ("{}", "{Cell: {text: A}}", "rename it 'cell'"),
    ])
    func aSlipGetsOneWarningWithItsPlace(item: String, templates: String, hint: String) throws {
        let scene = try Scene(
            parsing:
                "sections: [{items: 1, layout: {group: {type: horizontal, subitems: [\(item)]}}}]\ntemplates: \(templates)"
        )
        let warnings: [Diagnostic] = try scene.render(.svg).warnings
        #expect(warnings.count == 1 && warnings[0].span != nil && warnings[0].hint?.contains(hint) == true)
    }

    @Test func aSectionWithoutALayoutIsPointedAt() throws {
        let error: LayoutshotError? = #expect(throws: LayoutshotError.self) {
            try Scene(parsing: "sections:\n  - items: 0\n  - items: 2").frames()
        }
        #expect(error?.diagnostics.first?.span?.line == 3)
    }
}
