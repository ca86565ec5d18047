from tests.support.reading import where


def test_a_button_is_not_found_inside_a_code():
    assert where("OK", "DB1-BUBOKHZ\nOK-END\n [ OK ]") == (3, 2)
    assert where("OK", "DB1-BUBOKHZ") is None
