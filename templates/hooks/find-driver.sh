# shellcheck shell=sh
# Sets $_npuenv_driver to the driver's folder on this node, or to nothing.
_npuenv_driver=/usr/local/Ascend/driver
if [ -r /etc/ascend_install.info ]; then
    while IFS='= ' read -r _npuenv_name _npuenv_rest || [ -n "$_npuenv_name" ]; do
        [ "$_npuenv_name" = Driver_Install_Path_Param ] || continue
        _npuenv_rest=${_npuenv_rest%[[:cntrl:]]}
        # A container may hold the host's file, yet have the driver mounted at the default place.
        if [ -d "${_npuenv_rest%/}/driver/lib64" ]; then _npuenv_driver=${_npuenv_rest%/}/driver; fi
    done </etc/ascend_install.info
fi
[ -d "$_npuenv_driver/lib64" ] || _npuenv_driver=
